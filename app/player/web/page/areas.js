/** The Areas of streamed worlds. They come in square blocks, which are fetched ahead of the game. */
class AreaBlocks {
  static mostKept = 64;

  /** The blocks at hand, with the one that was used longest ago first. @type {Map<number, Block>} */
  #kept = new Map();
  /** @type {Set<number>} */
  #onTheirWay = new Set();
  #canFetch = true;
  #manifest;

  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.#manifest = manifest;
  }

  /**
   * Where the page may not fetch, as on the disk or in a sandboxed frame, this loads every block.
   * @returns {Promise<void>}
   */
  async prepare() {
    const indices = Object.values(this.#manifest.blocks);
    if (indices.length === 0) {
      return;
    }
    this.#canFetch = location.protocol !== "file:" &&
      await fetch("areas/0.js", { method: "HEAD" }).then(() => true, () => false);
    if (!this.#canFetch) {
      window.orbsmithBlock = (index, block) => this.#kept.set(index, block);
      await Promise.all(indices.map((index) => loadScript(`areas/${index}.js`)));
    }
  }

  /**
   * Waits for an Area that has not come yet, since a run must not depend on the speed of the network.
   * @param {string} path In the game. @returns {string | undefined}
   */
  read(path) {
    const [, folder, ...cell] = /^(.*)\/(-?\d+)_(-?\d+)\.xml$/s.exec(path) ?? [];
    const [x, y] = cell.map((place) => Math.floor(Number(place) / this.#manifest.blockSide));
    /** @param {number} right @param {number} down @returns {number | undefined} */
    const indexAt = (right, down) => this.#manifest.blocks[`${folder}/${x + right}_${y + down}`];
    const index = indexAt(0, 0);
    const block = index === undefined ? undefined : this.#kept.get(index) ?? this.#fetchNow(index);
    if (index !== undefined && block !== undefined && this.#canFetch) {
      this.#keep(index, block);
      [-1, 0, 1].forEach((right) => [-1, 0, 1].forEach((down) => this.#fetchAhead(indexAt(right, down))));
    }
    return block?.[path];
  }

  /** @param {string} script @returns {Block} */
  static #blockIn(script) {
    return JSON.parse(script.slice(script.indexOf("{"), script.lastIndexOf("}") + 1));
  }

  /** @param {number} index @param {Block} block @returns {void} */
  #keep(index, block) {
    this.#kept.delete(index);
    this.#kept.set(index, block);
    [...this.#kept.keys()].slice(0, -AreaBlocks.mostKept).forEach((oldest) => this.#kept.delete(oldest));
  }

  /** @param {number} index @returns {Block | undefined} */
  #fetchNow(index) {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", `areas/${index}.js`, false);
      request.send();
      return request.status === 200 ? AreaBlocks.#blockIn(request.responseText) : undefined;
    } catch {
      return undefined; // The engine then names the Area that it lacks.
    }
  }

  /** @param {number | undefined} index @returns {void} */
  #fetchAhead(index) {
    if (index === undefined || this.#kept.has(index) || this.#onTheirWay.has(index)) {
      return;
    }
    this.#onTheirWay.add(index);
    fetch(`areas/${index}.js`)
      .then(async (response) => this.#keep(index, AreaBlocks.#blockIn(await response.text())))
      .catch(() => {}) // It is asked for again when the game needs it.
      .finally(() => this.#onTheirWay.delete(index));
  }
}
