import goldtrail = require("goldtrail");

// @ts-expect-error: were the types missing, this would pass as `any`.
export const wrong: string = goldtrail.rogueGold("@$");
