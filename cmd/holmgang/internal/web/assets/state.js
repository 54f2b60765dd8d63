// The whole state of the page, and how it is written in the address.

const texts = ["scenario", "view", "n", "seed", "trial", "goal", "step", "search", "guesses"];
const lists = ["set", "vary"];
export const mostBytes = 1 << 20; // of a file

export function fresh(scenario, files = []) {
  return { ...Object.fromEntries(texts.map(key => [key, ""])), scenario, set: [], vary: [], files };
}

// newFile keeps a file's bytes both as the server takes them, and packed for the address.
export async function newFile(name, bytes) {
  return fileOf(name, bytes, base64(await through(bytes, new CompressionStream("deflate"))));
}

function fileOf(name, bytes, packed) {
  const text = new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]]).decode(bytes);
  return { name, text, data: base64(bytes), packed };
}

// filesInUse leaves out those that neither the view nor its study names, so that a link gives away no other work.
export function filesInUse({ files, scenario, set, vary }) {
  const naming = [scenario, ...set, ...vary, files.find(file => file.name === scenario)?.text ?? ""].join("\n");
  return files.filter(({ name }) => naming.split(name).slice(0, -1).some(before => !/[\p{L}\d_.-]$/u.test(before)));
}

function base64(bytes) {
  let text = "";
  for (let i = 0; i < bytes.length; i += 0x8000) text += String.fromCharCode(...bytes.subarray(i, i + 0x8000));
  return btoa(text);
}

async function through(bytes, stream) {
  const parts = [], reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  for (let size = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(parts).arrayBuffer());
    parts.push(value);
    if ((size += value.length) > 2 * mostBytes) throw new Error("it is too large");
  }
}

export function toAddress(state) {
  const pairs = [
    ...texts.filter(key => state[key]).map(key => [key, state[key]]),
    ...lists.flatMap(key => state[key].map(value => [key, value])),
    ...filesInUse(state).map(file => ["file", file.name + ":" + file.packed]),
  ];
  const legible = text => encodeURIComponent(text).replace(/%(2F|3D|2C|3A)/g, decodeURIComponent);
  return "#" + pairs.map(([key, value]) => key + "=" + legible(value)).join("&");
}

export async function fromAddress(hash) {
  const given = new URLSearchParams(hash.slice(1)), state = fresh("troll/duel");
  for (const key of given.keys()) {
    if (![...texts, ...lists, "file"].includes(key)) throw new Error(`The link has "${key}", which the workbench does not know.`);
  }
  for (const key of texts) state[key] = given.get(key) ?? state[key];
  for (const key of lists) state[key] = given.getAll(key);
  for (const file of given.getAll("file")) {
    const colon = file.lastIndexOf(":"), name = file.slice(0, colon), packed = file.slice(colon + 1);
    try {
      const bytes = await through(Uint8Array.from(atob(packed), c => c.charCodeAt(0)), new DecompressionStream("deflate"));
      state.files.push(fileOf(name, bytes, packed));
    } catch {
      throw new Error(`The link's copy of ${name} cannot be read. Was the link cut short?`);
    }
  }
  return state;
}

export const pathOf = pair => pair.split("=", 1)[0].trim();
export const valueOf = pair => (pair.includes("=") ? pair.slice(pair.indexOf("=") + 1) : "");
