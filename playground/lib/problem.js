/** A refusal, with the place in the config that caused it. */
export class Problem extends Error {
  /** @param {{ detail: string, code?: string, pointer?: string, file?: string, hint?: string, mayPass?: boolean }} document */
  constructor({ detail, code, pointer, file, hint, mayPass = false }) {
    super(detail);
    this.code = code;
    this.pointer = pointer;
    this.file = file;
    this.hint = hint;
    /** Whether the same request may succeed later. */
    this.mayPass = mayPass;
  }

  /** @param {unknown} error */
  static from(error) {
    return error instanceof Problem ? error : new Problem({ detail: error instanceof Error ? error.message : String(error) });
  }
}
