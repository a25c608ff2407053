/** This is the name that an export of this browser's games gives first, as its `format`. */
export const FORMAT = "oddtrick-export";

/** Says whether a file is an export, whose keys must not be uploaded by mistake. */
export const isExport = async (file: Blob) => (await file.slice(0, 1024).text()).includes(`"${FORMAT}"`);
