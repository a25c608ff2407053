// Returns what is wrong with the page's layout at its present size, as sentences. slips.py runs it in the page.
({ needed, inView, insets }) => {
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const CARDS = ".card, [data-card]";
  const SMALLEST_TEXT = 12;
  const faults = new Set();
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const named = (element) => {
    const words = (element.getAttribute("aria-label") ?? element.textContent).trim().slice(0, 30);
    return `<${element.localName} class="${element.getAttribute("class") ?? ""}"> "${words}"`;
  };
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".unseen") &&
    element.getBoundingClientRect().width > 1;
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const paints = (element) => {
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const isDrawn = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none" || hasText;
    return opacity !== "0" && !element.closest(".unseen") && (isDrawn || element.matches("img, svg"));
  };

  // Cards overlap by design, so only a card's corner must show.
  function testPoints(element) {
    const { left, top, width, height } = [...element.getClientRects()].find((box) => box.width > 0);
    if (element.matches(CARDS)) return [[left + width / 5, top + height / 6]];
    const room = lineage(element.parentElement).filter((box) => getComputedStyle(box).overflowY !== "visible");
    const most = Math.min(innerHeight - insets.top - insets.bottom, ...room.map((box) => box.clientHeight));
    const [dx, dy] = [Math.min(8, width / 3), Math.min(8, height / 3)];
    // What is taller than the room beside a fixed notice is read by scrolling, as any tall thing is.
    const noticeHeight = parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom) || 0;
    const isTall = height > Math.min(most * 0.7, most - noticeHeight);
    const heights = isTall ? [height / 2] : [dy, height / 2, height - dy];
    return [dx, width / 2, width - dx].flatMap((x) => heights.map((y) => [left + x, top + y]));
  }

  function obstacle(element) {
    for (const [x, y] of testPoints(element)) {
      const stack = document.elementsFromPoint(x, y);
      const depth = stack.findIndex((each) => element.contains(each));
      if (depth < 0) return "is cut off";
      if (x < insets.left || x > innerWidth - insets.right || y < insets.top || y > innerHeight - insets.bottom)
        return "is under the notch";
      const isCard = element.closest(CARDS);
      const cover = stack
        .slice(0, depth)
        .find((each) => !each.contains(element) && paints(each) && !(isCard && each.closest(CARDS)));
      if (cover) return `is covered by ${named(cover)}`;
    }
  }

  function matching(selector) {
    const found = [...scope.querySelectorAll(selector)].filter(isShown);
    if (!found.length) faults.add(`nothing is shown for ${selector}`);
    return found;
  }

  function checkText() {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let node; (node = walker.nextNode()); ) {
      const element = node.parentElement;
      if (!/[\p{L}\p{N}]/u.test(node.data) || !isShown(element) || element.closest(`svg, ${CARDS}`)) continue;
      const size = parseFloat(getComputedStyle(element).fontSize);
      if (size < SMALLEST_TEXT - 0.01) faults.add(`${named(element)} has text of ${size} px`);
      for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const parts = [...range.getClientRects()];
        // A word nearly as wide as the screen has to break somewhere.
        const couldFit = parts.reduce((sum, part) => sum + part.width, 0) < innerWidth * 0.7;
        if (couldFit && parts.some((part) => part.top - parts[0].top > size / 2))
          faults.add(`"${word}" is broken in ${named(element)}`);
      }
    }
  }

  const boxes = [document.documentElement, ...document.querySelectorAll("body, body *")];
  const scrolled = boxes.map((box) => [box, box.scrollLeft, box.scrollTop]);
  const scrollBack = () => scrolled.forEach(([box, x, y]) => box.scrollTo(x, y));
  // A banner that lets taps through still hides what is under it.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [solid];

  for (const element of inView.flatMap(matching)) {
    const problem = obstacle(element);
    if (problem) faults.add(`${named(element)} ${problem} unless the page is scrolled`);
  }
  for (const element of [...[...scope.querySelectorAll(CONTROLS)].filter(isShown), ...needed.flatMap(matching)]) {
    if (!obstacle(element)) continue;
    element.scrollIntoView({ block: "center", inline: "nearest" });
    // A script can scroll a box that hides its overflow, but a person cannot.
    const isHidden = lineage(element.parentElement).some((box) => {
      const { overflowX, overflowY } = getComputedStyle(box);
      return (overflowY === "hidden" && box.scrollTop > 1) || (overflowX === "hidden" && box.scrollLeft > 1);
    });
    const problem = obstacle(element) ?? (isHidden && "is cut off");
    if (problem) faults.add(`${named(element)} ${problem}`);
    lineage(element).forEach((box) => getComputedStyle(box).overflow.includes("hidden") && box.scrollTo(0, 0));
  }
  scrollBack();
  document.adoptedStyleSheets = [];

  checkText();
  for (const box of boxes) {
    const scrolls = box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflowX);
    if (scrolls && box.scrollWidth > box.clientWidth + 1 && !box.matches("[data-scrolls-sideways]"))
      faults.add(`${named(box)} scrolls sideways`);
  }
  return [...faults];
};
