/** Runs in the page, so it can use nothing from outside itself. Lists what is too small, clipped or overlapping. */
export function layoutFaults() {
  // What is laid out only when scrolled to is checked too.
  for (const element of document.querySelectorAll('section'))
    if (getComputedStyle(element).contentVisibility === 'auto') element.style.contentVisibility = 'visible';
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
  const styles = new Map([top, ...top.querySelectorAll('*')].map((it) => [it, getComputedStyle(it)]));
  const style = (element) => styles.get(element);
  const isDrawn = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.unseen');
  const drawn = [...styles.keys()].filter(isDrawn);
  const faults = new Set();
  const describe = (element) => {
    const name = element.closest('[class]')?.getAttribute('class').split(' ').at(-1);
    return `${name} “${(element.ariaLabel ?? element.textContent).slice(0, 40)}”`;
  };
  const fault = (kind, ...elements) => faults.add(`${kind}: ${elements.map(describe).join(' and ')}`);
  const ancestors = (element) => (element === top ? [top] : [element, ...ancestors(element.parentElement)]);
  const scrolls = (element) => /auto|scroll/.test(style(element).overflowY);
  const clips = (element) =>
    style(element).overflowX !== 'visible' || /paint|strict|content/.test(style(element).contain);
  const isFilled = (element) => style(element).backgroundColor !== 'rgba(0, 0, 0, 0)';
  const SLACK = 2;
  const isOutside = (rect, box) =>
    Math.max(box.left - rect.left, rect.right - box.right, box.top - rect.top, rect.bottom - box.bottom) >
    SLACK;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (rect) => rect.right - rect.left > SLACK && rect.bottom - rect.top > SLACK;

  /** What can be seen of each line of text and each filled control. */
  const marks = [];

  function place(element, whole, container) {
    if (!hasArea(whole)) return;
    let rect = whole;
    let layer = top;
    let mayBeCut = false;
    for (const box of ancestors(container)) {
      const { position, textOverflow, webkitLineClamp, clipPath } = style(box);
      if (clipPath !== 'none') return;
      if (box === document.body || box === document.documentElement) break;
      const bounds = box.getBoundingClientRect();
      // What scrolls can be reached, and an ellipsis says that there is more.
      mayBeCut ||=
        scrolls(box) || (clips(box) && (textOverflow === 'ellipsis' || webkitLineClamp !== 'none'));
      if (!mayBeCut && (clips(box) || isFilled(box)) && isOutside(rect, bounds))
        fault(clips(box) ? 'clipped' : 'spills out', element);
      if (clips(box)) rect = common(rect, bounds);
      if (position === 'fixed' || position === 'sticky') layer = box;
      if (position === 'fixed') break;
    }
    if (hasArea(rect)) marks.push({ element, rect, layer });
  }

  function checkText(node, element) {
    const range = new Range();
    range.selectNode(node);
    const lines = [...range.getClientRects()];
    // A line's box is taller than its letters.
    for (const { left, right, top, bottom, height } of lines)
      place(element, { left, right, top: top + height / 4, bottom: bottom - height / 4 }, element);
    if (lines.length < 2) return;
    for (const word of node.data.matchAll(/(?<!\p{L})\p{L}{2,16}(?!\p{L})/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some((piece) => piece.top > first.top + SLACK)) fault('word broken', element);
    }
  }

  function checkControl(control) {
    const target = control.matches('[type=checkbox], [type=file]')
      ? (control.closest('label') ?? control)
      : control;
    const rect = target.getBoundingClientRect();
    // A link within a sentence is exempt from the target size, as in WCAG.
    if (rect.width > 0 && Math.min(rect.width, rect.height) < 43.5 && style(target).display !== 'inline')
      fault('small', control);
    if (isFilled(target))
      place(target, rect, style(target).position === 'fixed' ? target : target.parentElement);
  }

  for (const element of drawn) {
    const { animationName, transitionDuration } = style(element);
    if (animationName !== 'none' || transitionDuration !== '0s')
      fault('moves despite reduced motion', element);
    if (element.matches('a, button, input, select, textarea, summary')) checkControl(element);
    if (element.matches('input, textarea, option')) continue;
    if (element === top || scrolls(element)) {
      const isSwiped = style(element).scrollSnapType.startsWith('x');
      if (!isSwiped && element.scrollWidth > element.clientWidth + 1) fault('scrolls sideways', element);
      if (element.clientHeight < 60 && element.scrollHeight > element.clientHeight + SLACK)
        fault('squeezed', element);
      const below = element.scrollHeight - element.clientHeight - element.scrollTop;
      if (element !== document.documentElement && below > 16 && element.dataset.moreBelow !== 'true')
        fault('scrolls with no sign', element);
    }
    for (const node of element.childNodes)
      if (node instanceof Text && node.data.trim()) checkText(node, element);
  }

  if (!isDrawn(top)) faults.add('an open dialog is hidden');
  const tops = [...top.querySelectorAll('nav[aria-label=Main] a')].map((link) => link.offsetTop);
  if (new Set(tops).size > 1) faults.add('the main navigation wraps');

  marks.sort((a, b) => a.rect.top - b.rect.top);
  marks.forEach((a, index) => {
    for (let i = index + 1; marks[i]?.rect.top < a.rect.bottom; i++) {
      const b = marks[i];
      const areRelated = a.element.contains(b.element) || b.element.contains(a.element);
      if (a.layer === b.layer && !areRelated && hasArea(common(a.rect, b.rect)))
        fault('overlap', a.element, b.element);
    }
  });
  return [...faults].slice(0, 8);
}

/** Runs in the page. Whether any part of an element is scrolled away, clipped, off the screen or under something else. */
export function isOutOfSight(element) {
  const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
  // Far enough in to miss a rounded corner.
  const [x, y] = [Math.min(12, width / 2), Math.min(3, height / 2)];
  const corners = [left + x, right - x].flatMap((across) =>
    [top + y, bottom - y].map((down) => [across, down]),
  );
  return corners.some((corner) => !element.contains(document.elementFromPoint(...corner)));
}
