export interface RouteModel {
  model: string;
  acceptModels?: string[];
}

const modelName =
  /^(?:models\/)?(?:(?:us|us-gov|eu|apac|jp|au|ca|global)\.)?(?:(.+)\/|([a-z]+)\.(?=[a-z]))?(.+?)(?:[-@](20\d\d-?\d\d-?\d\d|0\d\d)|-latest)?(?:-v(\d+:\d+))?$/;

/** Whether a name is the route's model, a dated or prefixed form of it, or one of its `acceptModels`. */
export function isRouteModel(name: string, route: RouteModel): boolean {
  const found = partsOf(name);
  // A part that one name leaves out may be anything. Two dates, or two vendors, are two models.
  const agrees = (part: string | undefined, index: number): boolean => !part || !found[index] || part === found[index];
  return [route.model, ...(route.acceptModels ?? [])].some((accepted) => partsOf(accepted).every(agrees));
}

function partsOf(name: string): (string | undefined)[] {
  const [, pathVendor, dottedVendor, base = "?", date, version] = modelName.exec(name.toLowerCase()) ?? [];
  // Newer Bedrock ids close with a bare `-v1`. Elsewhere that is part of the name, as in `deepseek-v3`.
  const bareName = dottedVendor === undefined ? base : base.replace(/-v1$/, "");
  return [bareName, (pathVendor ?? dottedVendor)?.split("/").at(-1), date?.replaceAll("-", ""), version];
}
