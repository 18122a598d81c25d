import type { Json } from './wire-format.js'

interface SchemaRules {
  forbidden: string[]
  closedObjects?: boolean
  allRequired?: boolean
}

/** The first way in which a schema breaks a provider's rules. */
export function schemaObjection(schema: Json, rules: SchemaRules): string | undefined {
  if (schema === undefined) return undefined
  return schema.type === 'object' ? objectionTo(schema, rules) : 'the root of the schema must be an object'
}

function objectionTo(node: Json, rules: SchemaRules): string | undefined {
  const keyword = rules.forbidden.find((name) => name in node)
  if (keyword) return `the schema keyword ${keyword} is not supported`
  if (node.type === 'object') {
    if (rules.closedObjects && node.additionalProperties !== false) return 'additionalProperties must be false'
    const optional = Object.keys(node.properties ?? {}).find((name) => !node.required?.includes(name))
    if (rules.allRequired && optional) return `${optional} must be required`
  }
  return [...Object.values(node.properties ?? {}), ...(node.anyOf ?? []), ...(node.items ? [node.items] : [])]
    .map((child) => objectionTo(child, rules))
    .find(Boolean)
}
