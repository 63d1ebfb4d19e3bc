/** A ticket that this worker has seen. It is run once, however often its order comes, and answered once a round. */
export class Assignment {
  /** Resolves when the cell is over, whether or not the store can be reached. */
  readonly ran: Promise<void>;
  #round: string;
  #answeredRound: string | undefined;
  #answer: (() => Promise<void>) | undefined;
  #work: Promise<void>;

  /** `run` gives the function that tells the coordinator how it went. */
  constructor(round: string, run: () => Promise<() => Promise<void>>) {
    this.#round = round;
    this.ran = run().then((answer) => {
      this.#answer = answer;
    });
    this.#work = this.ran;
    this.#answerNext();
  }

  get isRunning(): boolean {
    return this.#answer === undefined;
  }

  repeat(round: string): void {
    this.#round = round;
    if (!this.isRunning) this.#answerNext();
  }

  /** Whether the store has taken the answer. */
  async isAnswered(): Promise<boolean> {
    await this.#work;
    return this.#answeredRound !== undefined;
  }

  #answerNext(): void {
    this.#work = this.#work.then(async () => {
      const round = this.#round;
      if (round === this.#answeredRound) return;
      try {
        await this.#answer?.();
        this.#answeredRound = round;
      } catch {
        // The coordinator asks again.
      }
    });
  }
}
