package dev.cueline.mockbukkit.support;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.LifecycleMethodExecutionExceptionHandler;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.opentest4j.TestAbortedException;

/** MockBukkit aborts a test at a call that it lacks, and JUnit reports that as skipped. This makes it a failure. */
final class FailOnAbort implements TestExecutionExceptionHandler, LifecycleMethodExecutionExceptionHandler {
    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable thrown) throws Throwable {
        throw asFailure(thrown);
    }

    @Override
    public void handleBeforeEachMethodExecutionException(ExtensionContext context, Throwable thrown) throws Throwable {
        throw asFailure(thrown);
    }

    @Override
    public void handleAfterEachMethodExecutionException(ExtensionContext context, Throwable thrown) throws Throwable {
        throw asFailure(thrown);
    }

    private static Throwable asFailure(Throwable thrown) {
        return thrown instanceof TestAbortedException
                ? new AssertionError("MockBukkit lacks " + thrown.getStackTrace()[0] + ": add it to a subclass", thrown)
                : thrown;
    }
}
