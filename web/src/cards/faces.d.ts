declare module "virtual:card-faces" {
  export const twoColour: Record<string, string>;
  export const fourColour: Record<string, string>;
}
