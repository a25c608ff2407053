const ICONS = {
  home: "M3 11 12 3l9 8M5 9.5V21h5v-6h4v6h5V9.5",
  back: "M20 12H4M11 5l-7 7 7 7",
  last: "M4 5v5h5M4.5 10A8 8 0 1 1 4.5 15",
  score: "M5 3h14v18H5zM5 8h14M12 8v13",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
};

export const MenuIcon = ({ name }: { name: keyof typeof ICONS }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);
