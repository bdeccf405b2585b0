package dev.cueline.demo;

import dev.cueline.Engine;
import dev.cueline.Owner;
import dev.cueline.Report;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Plays the boss fight in the given files and folders, or with {@code --model FILE} each clip of a model. */
public final class Demo {
    private Demo() {}

    /** Exits with 1 if a file has errors, and with 2 on wrong usage. */
    public static void main(String[] arguments) {
        boolean isModel = arguments.length == 2 && arguments[0].equals("--model");
        if (!isModel && (arguments.length == 0 || arguments[0].startsWith("--"))) {
            System.err.println("usage: Demo PATH... | Demo --model FILE");
            System.exit(2);
        }
        List<Path> paths =
                Arrays.stream(arguments).skip(isModel ? 1 : 0).map(Path::of).toList();
        System.exit(run(paths, isModel, System.out, System.err) ? 0 : 1);
    }

    static boolean run(List<Path> paths, boolean isModel, PrintStream out, PrintStream err) {
        Printer printer = new Printer(out);
        try (Engine engine = Engine.create(printer)) {
            Owner plugin = engine.createOwner("demo");
            plugin.addListener(printer);
            for (Path path : paths) {
                Report report = plugin.load(path);
                report.diagnostics().forEach(err::println);
                if (report.hasErrors()) {
                    return false;
                }
            }
            if (!isModel) {
                BossFight.play(engine, plugin, printer);
            } else if (!ClipTour.play(engine, plugin, printer)) {
                err.println(paths.get(0) + " has no model with clips");
                return false;
            }
            return true;
        }
    }
}
