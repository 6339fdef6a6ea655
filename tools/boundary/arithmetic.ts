// Translates the AssemblyScript that says where things lie: unsigned 32-bit arithmetic on constants, fields and addresses.

import { bytesOf, type Module, nameOf } from "./module.ts";
import ts from "./parser.cjs";

type Routine = ts.FunctionDeclaration | ts.MethodDeclaration | ts.GetAccessorDeclaration;

const OPERATORS: string[] = ["+", "-", "*", "<<", ">>", "&", "|"];

/** What does more than that stays inside the module. */
class NotArithmetic extends Error {}

function insist(condition: unknown): asserts condition {
  if (!condition) throw new NotArithmetic();
}

export function ifArithmetic(translate: () => string): string[] {
  try {
    return [translate()];
  } catch (error) {
    if (error instanceof NotArithmetic) return [];
    throw error;
  }
}

/** Reads a value of a type at an address, or with `value` writes it. */
export function access(type: string, address: string, value?: string): string {
  const kind = `${bytesOf(type) === 8 ? "Big" : ""}${type[0] === "i" ? "Int" : "Uint"}${8 * bytesOf(type)}`;
  const values = [address, value, bytesOf(type) > 1 && "true"].filter(Boolean);
  return `this.$view.${value ? "set" : "get"}${kind}(${values.join(", ")})`;
}

const isUnsigned = (module: Module, type?: ts.TypeNode): boolean => /^u(8|16|32)$/.test(module.typeOf(type));

export function constantValue(module: Module, node: ts.Declaration): number {
  const evaluate = (expression: ts.Expression): number => new Function(`return ${translate(module, expression)}`)();
  if (ts.isEnumMember(node)) {
    const before = node.parent.members[node.parent.members.indexOf(node) - 1];
    return node.initializer ? evaluate(node.initializer) | 0 : before ? constantValue(module, before) + 1 : 0;
  }
  insist(ts.isVariableDeclaration(node) && node.parent.flags & ts.NodeFlags.Const && node.initializer);
  insist(bytesOf(module.typeOf(node.type)) <= 4);
  return isUnsigned(module, node.type) ? evaluate(node.initializer) >>> 0 : evaluate(node.initializer);
}

function soleExpression({ body }: Routine): ts.Expression {
  // A release drops assertions, so they are no part of what a host mirrors.
  const [statement, ...more] = body?.statements.filter((each) => !each.getText().startsWith("assert(")) ?? [];
  insist(statement && more.length === 0 && (ts.isReturnStatement(statement) || ts.isExpressionStatement(statement)));
  insist(statement.expression);
  return statement.expression;
}

function builtIn(module: Module, call: ts.CallExpression, owner?: ts.ClassDeclaration): string {
  const [name, type] = [call.expression.getText(), call.typeArguments?.[0]];
  const argument = (index: number): string => translate(module, call.arguments[index], owner);
  if (name === "changetype") return argument(0);
  if (name === "sizeof") return String(bytesOf(module.typeOf(type)));
  if (name === "offsetof") {
    const record = module.declarationOf(type);
    insist(record && ts.isClassDeclaration(record));
    const { fields, bytes } = module.layoutOf(record);
    return String(fields.find(({ name }) => `"${name}"` === call.arguments[0]?.getText())?.offset ?? bytes);
  }
  insist(owner && isUnsigned(module, type) && call.arguments.length === ["", "load", "store"].indexOf(name));
  return access(module.typeOf(type), argument(0), name === "store" ? argument(1) : undefined);
}

/** A record stands for its address. `owner` is the class of `this`. */
function translate(module: Module, node: ts.Expression, owner?: ts.ClassDeclaration): string {
  const inner = (part: ts.Expression): string => translate(module, part, owner);
  if (ts.isNumericLiteral(node)) return node.text;
  if (node.kind === ts.SyntaxKind.ThisKeyword) return "this.$address";
  if (ts.isParenthesizedExpression(node)) return inner(node.expression);
  if (ts.isCallExpression(node)) return builtIn(module, node, owner);
  if (ts.isTypeAssertionExpression(node)) {
    insist(bytesOf(module.typeOf(node.type)) === 4);
    return inner(node.expression);
  }
  if (ts.isPrefixUnaryExpression(node)) {
    insist(node.operator === ts.SyntaxKind.MinusToken || node.operator === ts.SyntaxKind.TildeToken);
    return `(${ts.tokenToString(node.operator)}${inner(node.operand)})`;
  }
  if (ts.isBinaryExpression(node)) {
    const operator = node.operatorToken.getText();
    insist(OPERATORS.includes(operator));
    return `(${inner(node.left)} ${operator.replace(">>", ">>>")} ${inner(node.right)})`;
  }
  const target = module.declarationOf(node);
  insist(target);
  if (ts.isParameter(target)) return nameOf(target);
  if (!ts.isPropertyDeclaration(target) && !ts.isGetAccessor(target)) return `(${constantValue(module, target)})`;
  insist(node.getText() === `this.${nameOf(target)}` && isUnsigned(module, target.type));
  return ts.isGetAccessor(target) ? inner(soleExpression(target)) : node.getText();
}

/** The parameters and body of a function, method or getter of one statement. */
export function routine(module: Module, node: Routine, owner?: ts.ClassDeclaration): string {
  insist(node.parameters.every(({ type }) => /^u(32|size)$/.test(type?.getText() ?? "")));
  const head = `(${node.parameters.map((parameter) => `${nameOf(parameter)}: number`).join(", ")})`;
  const body = translate(module, soleExpression(node), owner);
  if (module.typeOf(node.type) === "void") return `${head}: void { ${body}; }`;
  if (/^u(32|size)$/.test(node.type?.getText() ?? "")) return `${head}: number { return ${body} >>> 0; }`;
  const result = module.declarationOf(node.type);
  const record = owner && result && ts.isClassDeclaration(result) && module.names.get(result);
  insist(record);
  return `${head}: ${record} { return new ${record}(this.$view, ${body}); }`;
}
