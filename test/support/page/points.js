/** A point in a document, in the coordinates of the window that takes the input. */
export function toWindowPoint({ x, y }, view) {
  const frame = view.frameElement;
  if (!frame) return { x, y };
  const box = frame.getBoundingClientRect();
  const scale = box.width / frame.offsetWidth;
  const outer = { x: box.left + (frame.clientLeft + x) * scale, y: box.top + (frame.clientTop + y) * scale };
  return toWindowPoint(outer, frame.ownerDocument.defaultView);
}

/** A point in an element, as shares of its width and height: the middle unless told. */
export function pointIn(element, across = 0.5, down = 0.5) {
  const { left, top, width, height } = element.getBoundingClientRect();
  if (!width && !height) throw new Error(`<${element.localName}> is not shown, so it can't be pointed at`);
  return toWindowPoint({ x: left + width * across, y: top + height * down }, element.ownerDocument.defaultView);
}

/** Input is aimed at `{ x, y }` or at an element's middle. */
export const toPoint = (target) => (target.nodeType ? pointIn(target) : { x: target.x, y: target.y });

/** Evenly spaced points after `from`, the last of them `to`. */
export function pointsBetween(from, to, count) {
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
}
