import { setPixels } from '../view/dom.js';
import { fanPoint, type Fan, type Table } from '../view/geometry.js';

/** Sizes a tray element to hold `count` cards of a fan, and places each of its cards and slots on the fan. */
export function arrangeTray(host: HTMLElement, table: Table, fan: Fan, count: number): void {
  const end = fanPoint(fan, Math.max(0, count - 1));
  const [left, top] = [Math.min(fan.x, end.x), Math.min(fan.y, end.y)];
  const { trayScale, cardWidth, cardHeight } = table;
  const width = Math.abs(end.x - fan.x) + cardWidth * trayScale;
  const height = Math.abs(end.y - fan.y) + cardHeight * trayScale;
  setPixels(host, { left, top, width, height });
  host.shadowRoot?.querySelectorAll<HTMLElement>('.card,.slot').forEach((card, at) => {
    const { x, y } = fanPoint(fan, at);
    setPixels(card, { left: x - left, top: y - top });
    card.style.scale = String(trayScale);
  });
}
