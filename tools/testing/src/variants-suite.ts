// Loaded by the executor, so it imports nothing of the test runner.

export interface Variant {
  /** The cell of the real suite to run. */
  axes: object;
  /** Laid over the campaign's config as they are: they get no defaults, and paths must be absolute. */
  config?: object;
  options?: object;
}

interface Context {
  tag: string;
  config: object;
}

type Step = (...args: unknown[]) => unknown;

interface Fixture extends Partial<Record<"setup" | "teardown" | "recover", Step>> {
  name: string;
  scope?: string;
  livesIn?: Fixture;
}

interface Suite {
  options: { parse(options: object): object };
  fixtures: Fixture[];
  codes: object;
  checkpoints: string[] | ((axes: object, context: Context) => string[]);
  run(cell: Context): Promise<void>;
}

export interface VariantsPlan {
  variants: Record<string, Variant>;
  /** Campaign-wide fixtures that each cell must set up for itself, as they depend on its variant. */
  perCell?: string[];
  concurrency?: number;
}

/** A real suite with a cell for each variant. The cell and its fixtures see that variant's config and options. */
export function variantsSuite(real: Suite, { variants, perCell = [], concurrency = 20 }: VariantsPlan): object {
  const byTag = new Map<string, Variant>();
  const seenWith = (context: Context, variant: Variant | undefined): Context & { options: object } => ({
    ...context,
    config: { ...context.config, ...variant?.config },
    options: real.options.parse(variant?.options ?? {}),
  });

  for (const fixture of new Set(real.fixtures.flatMap((one) => [one, one.livesIn ?? one]))) {
    const { setup, teardown, recover } = fixture;
    const own = (context: unknown): Context => seenWith(context as Context, byTag.get((context as Context).tag));
    if (perCell.includes(fixture.name)) fixture.scope = "attempt";
    fixture.setup = (context, input) => setup?.(own(context), input);
    if (teardown) fixture.teardown = (receipt, context) => teardown(receipt, own(context));
    if (recover) fixture.recover = (context) => recover(own(context));
  }

  return {
    id: "variants",
    matrix: { variant: Object.keys(variants) },
    fixtures: real.fixtures,
    codes: real.codes,
    rehearsable: true,
    concurrency,
    checkpoints(axes: { variant: string }, context: Context) {
      const variant = variants[axes.variant] as Variant;
      const { checkpoints } = real;
      return Array.isArray(checkpoints) ? checkpoints : checkpoints(variant.axes, seenWith(context, variant));
    },
    run(cell: Context & { axes: { variant: string } }) {
      const variant = variants[cell.axes.variant] as Variant;
      byTag.set(cell.tag, variant);
      return real.run(Object.assign(seenWith(cell, variant), { axes: variant.axes }));
    },
  };
}
