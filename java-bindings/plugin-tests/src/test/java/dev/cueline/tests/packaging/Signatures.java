package dev.cueline.tests.packaging;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Lists what a program can link against in the public packages, one fact a line. */
final class Signatures {
    private static final Pattern IN_PUBLIC_PACKAGE = Pattern.compile("dev/cueline/(api/(event/|pose/)?)?[^/]+\\.class");

    private Signatures() {}

    static SortedSet<String> of(Path jar) throws IOException, ReflectiveOperationException {
        SortedSet<String> lines = new TreeSet<>();
        URL[] path = {jar.toUri().toURL()};
        try (ZipFile files = new ZipFile(jar.toFile());
                URLClassLoader loader = new URLClassLoader(path, Signatures.class.getClassLoader())) {
            for (String file : files.stream().map(ZipEntry::getName).toList()) {
                if (IN_PUBLIC_PACKAGE.matcher(file).matches()) {
                    String name = file.replace(".class", "").replace('/', '.');
                    Class<?> type = loader.loadClass(name);
                    if (isVisible(type)) {
                        describe(type).forEach(fact -> lines.add(name + ": " + fact.replace(name + ".", "")));
                    }
                }
            }
        }
        return lines;
    }

    private static List<String> describe(Class<?> type) throws IllegalAccessException {
        List<String> facts = new ArrayList<>();
        facts.add((type.isSealed() ? "sealed " : "")
                + Modifier.toString(type.getModifiers())
                + (type.isInterface() ? "" : " class")
                + (type.getTypeParameters().length == 0 ? "" : " " + List.of(type.getTypeParameters())));
        Type parent = type.getGenericSuperclass();
        if (parent != null && !parent.equals(Object.class)) {
            facts.add("extends " + parent.getTypeName());
        }
        for (Type implemented : type.getGenericInterfaces()) {
            facts.add("implements " + implemented.getTypeName());
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (isVisible(constructor)) {
                facts.add(constructor.toGenericString());
            }
        }
        for (Method method : type.getDeclaredMethods()) {
            if (isVisible(method)) {
                facts.add(method.toGenericString().replace(" synchronized ", " "));
            }
        }
        for (Field field : type.getDeclaredFields()) {
            if (isVisible(field)) {
                facts.add(field.toGenericString() + constantOf(field));
            }
        }
        return facts;
    }

    /** Programs have constants compiled into them, and compare enum values by their order. */
    private static String constantOf(Field field) throws IllegalAccessException {
        if (field.isEnumConstant()) {
            return " #" + ((Enum<?>) field.get(null)).ordinal();
        }
        boolean isPlain = field.getType().isPrimitive() || field.getType().equals(String.class);
        return isPlain && Modifier.isStatic(field.getModifiers()) ? " = " + field.get(null) : "";
    }

    private static boolean isVisible(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return isVisible(type.getModifiers()) && (outer == null || isVisible(outer));
    }

    private static boolean isVisible(Member member) {
        return isVisible(member.getModifiers()) && !member.isSynthetic();
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
