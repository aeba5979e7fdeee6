// For speed only: the library's own Thumb decoder, with its chain of 85 ifs turned mechanically into a switch.
// This reads the library's source, which is why package.json names one exact version.
import { core, isPico2 } from './chip.mjs';

if (!isPico2) {
  const [head, ...arms] = core.executeInstruction.toString().split(/\n {8}(?:else )?if \((?=[^\n]*opcode)/);
  const conditions = arms.map((arm) => arm.slice(0, arm.indexOf(') {\n')));
  const bodies = arms.map((arm, index) => arm.slice(conditions[index].length + 2, arm.indexOf('\n        }') + 10));
  const tests = conditions.map((condition, index) => `if (${condition}) return ${index};`);
  const armOf = new Function('opcode', 'opcode2', `${tests.join('')} return 255;`);
  const narrowArms = Uint8Array.from({ length: 65536 }, (_, opcode) => armOf(opcode, 0));
  const source = `
    const spRegister = 13, pcRegister = 15;
    const signExtend8 = (value) => value << 24 >> 24, signExtend16 = (value) => value << 16 >> 16;
    return function ${head}
      switch (wideInstruction ? armOf(opcode, opcode2) : narrowArms[opcode]) {
        ${bodies.map((body, index) => `case ${index}: ${body} break;`).join('\n')}
        default: throw Error('undefined instruction at ' + opcodePC.toString(16));
      }
      return deltaCycles;
    }`;
  Object.getPrototypeOf(core).executeInstruction = new Function('narrowArms', 'armOf', source)(narrowArms, armOf);
}
