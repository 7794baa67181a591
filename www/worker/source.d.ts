/** The build bundles main.ts into this string, so that a worker needs no file of its own. */
declare module "goldtrail:worker" {
  const source: string;
  export default source;
}
