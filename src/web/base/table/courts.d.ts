declare module "virtual:courts" {
  /** The address of each jack's, queen's and king's picture, made by scripts/courts.ts. */
  const courts: Readonly<Record<string, string | undefined>>;
  export default courts;
}
