/** All that the playground needs of React, which it meets only where Univer hosts a chart. */
declare module "react" {
  export function createElement(type: string, props: object): unknown;
}
