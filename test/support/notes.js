/** Counts the notes that a page plays from now on, and keeps them silent. */
export function countNotes({ window }) {
  const notes = { count: 0 };
  window.OscillatorNode.prototype.start = () => notes.count++;
  window.OscillatorNode.prototype.stop = () => {};
  return notes;
}
