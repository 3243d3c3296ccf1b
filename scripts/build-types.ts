import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { ROOT } from './project.js';

const SOURCE = join(ROOT, 'src');

/** A script exports nothing, but importing it makes the tag and its events known. */
const SCRIPT_TYPES = "import './index.js';\n";

/** Their types are large, and ours only name them. */
const FRAMEWORKS = /node_modules\/(@types\/react|vue)\//;

export function programOf(files: string[]): ts.Program {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const options: ts.CompilerOptions = {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options,
    types: [],
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    // Checking takes far longer than writing, and `npm run lint` does it.
    noCheck: true,
  };
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.readFile = (path) => (FRAMEWORKS.test(path) ? 'export {};' : ts.sys.readFile(path));
  return ts.createProgram(files, options, host);
}

/** The type declarations of these entry points and of those that they refer to, by path below src/. */
export function declarations(entries: string[]): Map<string, string> {
  const wanted = new Set(entries.map((entry) => join(ROOT, entry)));
  const program = programOf([...wanted]);
  const files = new Map([['script.d.ts', SCRIPT_TYPES]]);
  for (const file of wanted) {
    const { diagnostics } = program.emit(program.getSourceFile(file), (path, text) => {
      files.set(relative(SOURCE, path), text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (fileName.startsWith('.')) wanted.add(join(dirname(file), fileName.replace(/\.js$/, '.ts')));
      }
    });
    if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  }
  return files;
}
