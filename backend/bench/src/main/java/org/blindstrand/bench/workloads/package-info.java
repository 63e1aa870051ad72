/** The computations that the papers measure, written on the engine's public library alone. */
package org.blindstrand.bench.workloads;
