// Makes the engine's WebAssembly smaller, and arranges it to compress well.

import binaryen from "binaryen";

/** The standard library's ways to panic, as they appear in mangled names. None of them returns. */
const PANICS = [
  "4core9panicking",
  "4core6option13unwrap_failed",
  "4core6option13expect_failed",
  "4core6result13unwrap_failed",
  "4core5slice5index16slice_index_fail",
  "4core3str16slice_error_fail",
  "5alloc5alloc18handle_alloc_error",
  "5alloc7raw_vec12handle_error",
];

/** The module imports nothing, so a panic's message goes nowhere. It may as well trap before wording one. */
function trapAtOnce(module) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const routine = module.getFunctionByIndex(index);
    const name = binaryen.Function.getName(routine);
    if (PANICS.some((panic) => name.includes(panic))) binaryen.Function.setBody(routine, module.unreachable());
  }
}

/** It needs a module that still has its functions' names. */
export function shrink(bytes) {
  const module = binaryen.readBinary(bytes);
  trapAtOnce(module);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // The compiler has already inlined what is worth it.
  binaryen.setOneCallerInlineMaxSize(0);
  module.optimize();
  // By name, the copies of a generic function lie together, where gzip can see that they are alike.
  module.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
  if (!module.validate()) throw new Error("The engine is no longer valid WebAssembly");
  return module.emitBinary();
}
