// The locks that one job holds, against those of every tab. A browser frees them if the tab is closed.

export class Locks {
  /** @type {Set<string>} */
  folders = new Set();
  /** @type {(() => void)[]} */
  #releases = [];
  #work;

  /** @param {string} work Names the whole folder. */
  constructor(work) {
    this.#work = `setwright ${work}`;
  }

  /** @param {string} name @param {LockMode} mode @returns {Promise<void>} */
  #take(name, mode) {
    return new Promise((taken, failed) => {
      const hold = () => new Promise((release) => (this.#releases.push(() => release(null)), taken()));
      navigator.locks.request(name, { mode }, hold).catch(failed);
    });
  }

  /** All are taken afresh and in order, so that no two jobs wait for each other. @param {Set<string>} more */
  async add(more) {
    this.release();
    this.folders = new Set([...this.folders, ...more].sort());
    const names = new Set([...this.folders].map((folder) => `${this.#work}/${folder.toLowerCase()}`).sort());
    for (const name of names) await this.#take(name, "exclusive");
  }

  /** For making changes, as other jobs may meanwhile. */
  share() {
    return this.#take(this.#work, "shared");
  }

  /** For seeing the whole folder with no change half made. */
  exclude() {
    return this.#take(this.#work, "exclusive");
  }

  release() {
    this.#releases.splice(0).forEach((release) => release());
  }
}
