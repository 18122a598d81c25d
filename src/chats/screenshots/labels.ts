// What apps write around messages. Position and type decide most of it; these settle what they leave open.

const clock = String.raw`\d{1,2}[:.]\d\d(?:\s?[ap]\.?\s?m\.?)?`

/** A time, with whatever its delivery ticks were read as. */
export const stamp = new RegExp(
  String.raw`^(?:(?:edited|bearbeitet|editado|modifié)\s)?\W{0,2}${clock}(?:\s?[^\d\s]{1,3}){0,2}$`,
  'i',
)

export const receipt = new RegExp(
  String.raw`^(?:delivered|seen|read|sent|sending|edited|now|just now|today|yesterday|\d+ ?(?:m|h|mins?)|zugestellt|gelesen|entregado|visto|leído|distribué|lu|vu)(?:,? (?:at )?${clock})?$`,
  'i',
)

export const placeholder =
  /^.{0,2}\s?(?:(?:type|write|send|enter|start|new|your|text|signal|rcs|sms|chat)\b.{0,14})?(?:i?message|nachricht|mensaje|something|aa)\b.{0,22}$/i
