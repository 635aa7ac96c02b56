import { gzipSync, zlibSync } from "fflate";

const base64 = (bytes) => Buffer.from(bytes).toString("base64");
const bytesOf = (gids) => new Uint8Array(Uint32Array.from(gids).buffer);

/** A zstd frame of one raw block. */
function zstd(bytes) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32LE(bytes.length, 5);
  header.writeUIntLE((bytes.length << 3) | 1, 9, 3);
  return Buffer.concat([header, bytes]);
}

const PACKERS = { base64: (bytes) => bytes, zlib: zlibSync, gzip: gzipSync, zstd };

export const ENCODINGS = ["csv", "xml", ...Object.keys(PACKERS)];

/** A Tiled map of one layer, "Ground", in which tile 2 has the true property `collides`. */
export function tiledJson(rows, { encoding = "csv", origin = undefined, ...map } = {}) {
  const size = { width: rows[0].length, height: rows.length };
  const packer = PACKERS[encoding];
  const dataOf = (gids) => (packer ? base64(packer(bytesOf(gids))) : gids);
  const chunks =
    origin && rows.map((row, y) => ({ x: origin.x, y: origin.y + y, ...size, height: 1, data: dataOf(row) }));
  const layer = {
    ...{ type: "tilelayer", name: "Ground", ...size },
    ...(packer && { encoding: "base64", compression: encoding === "base64" ? "" : encoding }),
    ...(chunks ? { chunks } : { data: dataOf(rows.flat()) }),
  };
  const tiles = [{ id: 1, properties: [{ name: "collides", type: "bool", value: true }] }];
  return { ...size, tilewidth: 16, tileheight: 16, tilesets: [{ firstgid: 1, tiles }], layers: [layer], ...map };
}

export const TILESET = `<?xml version="1.0"?>
<tileset name="t" tilewidth="16" tileheight="16">
 <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
</tileset>`;

/** The same map in TMX, with its layer in a group and its tileset in tiles.tsx. */
export function tmx(rows, options = {}) {
  const { width, height, layers } = tiledJson(rows, options);
  const [{ encoding = "csv", compression, data, chunks }] = layers;
  const isXml = options.encoding === "xml";
  const contentOf = (gids) => (isXml ? gids.map((gid) => `<tile gid="${gid}"/>`).join("") : `\n${gids}\n`);
  const chunkOf = ({ x, y, data }) => `<chunk x="${x}" y="${y}" width="${width}" height="1">${contentOf(data)}</chunk>`;
  const form = isXml ? "" : `encoding="${encoding}" ${compression ? `compression="${compression}"` : ""}`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="tiles.tsx"/>
 <group name="Outside"><layer name="Ground" width="${width}" height="${height}">
  <data ${form}>${chunks ? chunks.map(chunkOf).join("") : contentOf(data)}</data>
 </layer></group>
</map>`;
}

/** An LDtk level with an IntGrid, "Ground", and a Player at 1,0. */
export function ldtkLevel(identifier, rows) {
  const grid = { __cWid: rows[0].length, __cHei: rows.length, __gridSize: 8 };
  const player = { __identifier: "Player", __grid: [1, 0], __pivot: [0.5, 1], px: [12, 8], width: 8, height: 8 };
  return {
    identifier,
    layerInstances: [
      { __identifier: "Things", __type: "Entities", ...grid, entityInstances: [player] },
      { __identifier: "Ground", __type: "IntGrid", ...grid, layerDefUid: 1, intGridCsv: rows.flat() },
    ],
  };
}
