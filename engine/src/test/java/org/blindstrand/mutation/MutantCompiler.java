package org.blindstrand.mutation;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles a mutant from memory into a folder of its own, so that neither the sources nor the build's classes change. */
final class MutantCompiler {
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
    private final Path scratch;

    MutantCompiler(Path scratch) {
        this.scratch = scratch;
    }

    Path compile(Mutant mutant) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "mutant");
        var errors = new StringWriter();
        var changed = SimpleJavaFileObject.forSource(mutant.source().file().toUri(), mutant.text());
        List<String> options = List.of("-proc:none", "-parameters", "-d", folder.toString());
        if (!javac.getTask(errors, files, null, options, null, List.of(changed)).call()) {
            throw new IOException("\"" + mutant.name() + "\" does not compile:\n" + errors);
        }
        return folder;
    }
}
