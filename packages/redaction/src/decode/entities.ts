// The named character references for ASCII punctuation and Latin-1, and the few others that encoders often pick.
const PUNCTUATION = `excl ! quot " num # dollar $ percnt % amp & apos ' lpar ( rpar ) ast * plus + comma , period .
  sol / colon : semi ; lt < equals = gt > quest ? commat @ lsqb [ lbrack [ bsol \\ rsqb ] rbrack ] hat ^ lowbar _
  grave \` lcub { lbrace { verbar | vert | rcub } rbrace } euro € ndash – mdash — hellip … lsquo ‘ rsquo ’ ldquo “ rdquo ”`;

const FROM_NO_BREAK_SPACE = `nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn
  sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml
  Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times
  Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute
  ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml
  yacute thorn yuml`;

const CODE_POINTS = new Map<string, number>([
  ["tab", 0x09],
  ["newline", 0x0a],
  ...Array.from(PUNCTUATION.matchAll(/(\w+) (\S)/g), ([, name = "", mark = ""]) => [name, mark.charCodeAt(0)] as const),
  ...FROM_NO_BREAK_SPACE.split(/\s+/).map((name, index) => [name, 0xa0 + index] as const),
]);

export function entityCodePoint(name: string): number | undefined {
  return CODE_POINTS.get(name) ?? CODE_POINTS.get(name.toLowerCase());
}
