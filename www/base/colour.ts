// How light a colour is, as WCAG measures it.

/** Red, green and blue, each from 0 to 255. */
export type Rgb = ArrayLike<number>;

export function luminance(colour: Rgb): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const value = (colour[channel] ?? 0) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** The scheme whose text reads better on this ground. At 0.179, black and white do equally well. */
export function schemeOn(ground: Rgb): "light" | "dark" {
  return luminance(ground) > 0.179 ? "light" : "dark";
}
