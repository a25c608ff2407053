export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const pluralize = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const formatNumber = (value: number) => String(value).replace("-", "−");
export const formatSigned = (value: number) => (value > 0 ? `+${value}` : formatNumber(value));
export const formatList = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
