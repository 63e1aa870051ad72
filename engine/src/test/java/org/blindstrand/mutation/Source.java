package org.blindstrand.mutation;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** A source file as the compiler understands it, with the type of each expression. */
record Source(Path file, String text, CompilationUnitTree unit, JavacTask compiler) {
    static List<Source> under(Path folder) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder)) {
            files = all.filter(file -> file.toString().endsWith(".java") && !file.endsWith("module-info.java"))
                    .sorted()
                    .toList();
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var inputs = javac.getStandardFileManager(null, null, null).getJavaFileObjectsFromPaths(files);
        var task = (JavacTask) javac.getTask(null, null, null, List.of("-proc:none"), null, inputs);
        List<Source> sources = new ArrayList<>();
        for (CompilationUnitTree unit : task.parse()) {
            Path file = Path.of(unit.getSourceFile().toUri());
            sources.add(new Source(file, Files.readString(file), unit, task));
        }
        task.analyze();
        return sources;
    }

    /** A tree and all that is in it, in the order of the text. */
    static Stream<Tree> walk(Tree root) {
        List<Tree> all = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (tree != null) {
                    all.add(tree);
                }
                return super.scan(tree, null);
            }
        }.scan(root, null);
        return all.stream();
    }

    /** What the compiler has added has no end in the text, and is left out. */
    <T> Stream<T> all(Class<T> kind) {
        return walk(unit)
                .filter(tree -> kind.isInstance(tree) && end(tree) >= 0)
                .map(kind::cast);
    }

    String className() {
        return file.getFileName().toString().replace(".java", "");
    }

    /** Whether it is the class of that name, or lies under the package whose name ends so. */
    boolean isIn(String name) {
        return className().equals(name) || (packageName() + ".").contains("." + name + ".");
    }

    String packageName() {
        return String.valueOf(unit.getPackageName());
    }

    TreePath pathTo(Tree tree) {
        return TreePath.getPath(unit, tree);
    }

    /** What a name stands for, such as a variable or a class. */
    Element elementOf(Tree tree) {
        return Trees.instance(compiler).getElement(pathTo(tree));
    }

    boolean hasType(Tree tree, Class<?> type) {
        TypeMirror found = Trees.instance(compiler).getTypeMirror(pathTo(tree));
        if (found == null || type.isPrimitive()) {
            return found != null && found.toString().equals(type.getName());
        }
        TypeMirror wanted =
                compiler.getElements().getTypeElement(type.getName()).asType();
        return found.getKind() == TypeKind.DECLARED && compiler.getTypes().isSubtype(found, wanted);
    }

    int start(Tree tree) {
        return (int) Trees.instance(compiler).getSourcePositions().getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) Trees.instance(compiler).getSourcePositions().getEndPosition(unit, tree);
    }
}
