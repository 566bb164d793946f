/** Money that parallel calls share. A call holds the most that it can cost until its real cost is known. */
export class Budget {
  private held = 0n;
  private waiting: (() => void)[] = [];

  constructor(
    readonly total: bigint,
    public spent = 0n,
  ) {}

  get left(): bigint {
    return this.total > this.spent ? this.total - this.spent : 0n;
  }

  /** Waits while other calls hold what it needs. False if `amount` can't be had without touching the last `keep`. */
  async reserve(amount: bigint, keep = 0n): Promise<boolean> {
    if (amount === 0n) return true;
    while (amount + keep <= this.left) {
      if (this.held + amount + keep <= this.left) {
        this.held += amount;
        return true;
      }
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    return false;
  }

  /** Ends a reservation, and returns the charge. A provider that reports more than was asked for can't overdraw. */
  settle(reserved: bigint, cost: bigint): bigint {
    this.held -= reserved;
    const free = this.left - this.held;
    const charge = cost < free ? cost : free;
    this.spent += charge;
    for (const wake of this.waiting.splice(0)) wake();
    return charge;
  }
}
