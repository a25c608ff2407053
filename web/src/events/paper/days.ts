/** Writes a day such as 2027-01-31 in words. Noon is that same day in every time zone. */
const written = (day: string, options: Intl.DateTimeFormatOptions) =>
  new Date(`${day}T12:00`).toLocaleDateString("en-GB", options);

export const longDay = (day: string) => written(day, { dateStyle: "long" });
export const shortDay = (day: string) => written(day, { day: "numeric", month: "short" });

export const titleAndDay = ({ title, day }: { title: string; day?: string | null }) =>
  day ? `${title} · ${longDay(day)}` : title;
