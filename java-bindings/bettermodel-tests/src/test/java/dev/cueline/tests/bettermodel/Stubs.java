package dev.cueline.tests.bettermodel;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Implements the interfaces behind which BetterModel sends packets and reads the game. */
final class Stubs {
    interface Answer {
        @Nullable
        Object to(Object[] arguments);
    }

    private Stubs() {}

    /**
     * {@code answers} gives a value or an {@link Answer} by a method's name. Any other abstract method returns another
     * stub, or nothing.
     */
    static <T> T of(Class<T> type, Map<String, Object> answers) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            Object answer = answers.get(method.getName());
            if (answer != null) {
                return answer instanceof Answer computed ? computed.to(arguments) : answer;
            }
            if (method.isDefault()) {
                return InvocationHandler.invokeDefault(proxy, method, arguments);
            }
            return switch (method.getName()) {
                case "equals" -> proxy == arguments[0];
                case "clone" -> proxy;
                default -> nothing(method.getReturnType());
            };
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static @Nullable Object nothing(Class<?> type) {
        if (type == Stream.class) {
            return Stream.empty();
        }
        if (type.isInterface()) {
            return of(type, Map.of());
        }
        return type.isPrimitive() && type != void.class ? Array.get(Array.newInstance(type, 1), 0) : null;
    }
}
