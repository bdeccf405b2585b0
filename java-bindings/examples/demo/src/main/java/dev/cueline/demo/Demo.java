package dev.cueline.demo;

import dev.cueline.Engine;
import dev.cueline.Owner;
import dev.cueline.Report;
import java.io.PrintStream;
import java.nio.file.Path;

/** Plays the boss fight in a folder, or with {@code --model FILE} each clip of a model. */
public final class Demo {
    private Demo() {}

    /** Exits with 1 if a file has errors, and with 2 on wrong usage. */
    public static void main(String[] arguments) {
        boolean isModel = arguments.length == 2 && arguments[0].equals("--model");
        if (!isModel && arguments.length != 1) {
            System.err.println("usage: Demo FOLDER | Demo --model FILE");
            System.exit(2);
        }
        System.exit(run(Path.of(arguments[arguments.length - 1]), isModel, System.out, System.err) ? 0 : 1);
    }

    static boolean run(Path path, boolean isModel, PrintStream out, PrintStream err) {
        Printer printer = new Printer(out);
        try (Engine engine = Engine.create(printer)) {
            Owner plugin = engine.createOwner("demo");
            plugin.addListener(printer);
            Report report = plugin.load(path);
            report.diagnostics().forEach(err::println);
            if (report.hasErrors()) {
                return false;
            }
            if (!isModel) {
                BossFight.play(engine, plugin, printer);
            } else if (!ClipTour.play(engine, plugin, printer)) {
                err.println(path + " has no model with clips");
                return false;
            }
            return true;
        }
    }
}
