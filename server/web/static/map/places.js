// What lies where on a board, in the board's own units.

/** A scene's JSON leaves out empty lists. */
export function completeBoard(board) {
  return { columns: [], rows: [], place_prefix: "", areas: [], links: [], pieces: [], marks: [], arrows: [], ...board };
}

export function cellSize(board) {
  const { columns, rows } = board;
  return columns.length && rows.length
    ? { width: board.width / columns.length, height: board.height / rows.length }
    : null;
}

export function cellAt(board, x, y) {
  const size = cellSize(board);
  if (!size) return null;
  const [column, row] = [Math.floor(x / size.width), Math.floor(y / size.height)];
  if (!(column in board.columns && row in board.rows)) return null;
  const place = board.place_prefix + board.columns[column] + board.rows[row];
  return { place, x: (column + 0.5) * size.width, y: (row + 0.5) * size.height, ...size };
}

/** The smallest area under a point; a disc counts as at least `slack` in radius, for fingers. */
export function areaAt(board, x, y, slack = 0) {
  const away = (area) => Math.hypot(area.x - x, area.y - y);
  const under = board.areas.filter((area) =>
    area.points ? encloses(area.points, x, y) : away(area) <= Math.max(area.radius ?? 0, slack),
  );
  const exact = under.filter((area) => area.points || away(area) <= (area.radius ?? 0));
  if (exact.length) return exact.sort((one, other) => areaSpan(one) - areaSpan(other))[0];
  return under.sort((one, other) => away(one) - away(other))[0] ?? null;
}

export function areaBounds(area) {
  const radius = area.radius ?? 0;
  const points = area.points ?? [[area.x, area.y]];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - radius, Math.min(...ys) - radius];
  return { left, top, width: Math.max(...xs) + radius - left, height: Math.max(...ys) + radius - top };
}

function areaSpan(area) {
  const { width, height } = areaBounds(area);
  return width * height;
}

function encloses(points, x, y) {
  const crossings = points.filter(([x1, y1], index) => {
    const [x2, y2] = points.at(index - 1);
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossings.length % 2 === 1;
}

/** Where an arrow key leads from a point: the next cell of a grid, or else the nearest thing that way. */
export function nextStop(board, from, [right, down]) {
  const cell = cellAt(board, from.x, from.y);
  if (cell) return cellAt(board, cell.x + right * cell.width, cell.y + down * cell.height) ?? cell;
  const cost = ({ x, y }) => {
    const along = (x - from.x) * right + (y - from.y) * down;
    return along > 1e-6 ? along + 2 * Math.abs((x - from.x) * down - (y - from.y) * right) : Infinity;
  };
  const stops = [...board.pieces, ...board.areas];
  return stops.reduce((best, stop) => (cost(stop) < cost(best) ? stop : best), from);
}
