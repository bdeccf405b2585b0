package dev.cueline.plugin.bridges;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and copies another plugin's records by the names of their components, whatever others a version adds. */
final class Records {
    private record Shape(List<String> names, List<Method> accessors, List<Class<?>> types) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            RecordComponent[] components = type.getRecordComponents();
            return new Shape(
                    Stream.of(components).map(RecordComponent::getName).toList(),
                    Stream.of(components).map(RecordComponent::getAccessor).toList(),
                    Stream.of(components)
                            .<Class<?>>map(RecordComponent::getType)
                            .toList());
        }
    };

    private Records() {}

    static Object with(Object original, Map<String, ? extends @Nullable Object> changes)
            throws ReflectiveOperationException {
        Shape shape = SHAPES.get(original.getClass());
        Object[] values = new Object[shape.types.size()];
        for (int index = 0; index < values.length; index++) {
            String name = shape.names.get(index);
            values[index] = changes.containsKey(name)
                    ? changes.get(name)
                    : shape.accessors.get(index).invoke(original);
        }
        Constructor<?> canonical = original.getClass().getConstructor(shape.types.toArray(Class<?>[]::new));
        return canonical.newInstance(values);
    }

    /** The elements of a list or an array, which may be the last component of a record, at any depth. */
    static List<?> elementsOf(Object holder) throws ReflectiveOperationException {
        if (holder instanceof List<?> list) {
            return list;
        }
        return holder instanceof Object[] array ? Arrays.asList(array) : elementsOf(lastComponentOf(holder));
    }

    /** A copy of what {@link #elementsOf} reads, with other elements. */
    static Object withElements(Object holder, List<Object> elements) throws ReflectiveOperationException {
        if (holder instanceof List<?>) {
            return elements;
        }
        if (holder instanceof Object[] array) {
            return elements.toArray(Arrays.copyOf(array, 0));
        }
        List<String> names = SHAPES.get(holder.getClass()).names;
        return with(holder, Map.of(names.get(names.size() - 1), withElements(lastComponentOf(holder), elements)));
    }

    private static Object lastComponentOf(Object holder) throws ReflectiveOperationException {
        List<Method> accessors = SHAPES.get(holder.getClass()).accessors;
        return accessors.get(accessors.size() - 1).invoke(holder);
    }
}
