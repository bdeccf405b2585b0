package dev.cueline.host.saving;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is stored with a persistent entity: the engine's bytes, after what only the host knows.
 *
 * <p>The format is a version byte, a byte of flags, the four names as {@link DataOutputStream#writeUTF} writes them, and
 * the engine's bytes. An empty name is none. Worlds hold this format, so a change needs a new version.
 *
 * @param isWantedByCall whether a call made the entity persistent, and not just a binding
 * @param boundController with {@code boundModel}, what a binding gave it; both are null if none did
 * @param model the model for a renderer, as it was named
 * @param modelChooser the name of the owner that named it, or null if it is not shown
 * @param engineBytes empty for an entity that was dead
 */
@SuppressWarnings("ArrayRecordComponent") // It is only written and read, never compared.
record StoredState(
        boolean isWantedByCall,
        @Nullable String boundController,
        @Nullable String boundModel,
        @Nullable String model,
        @Nullable String modelChooser,
        byte[] engineBytes) {
    /** Remembers only that a call has made the entity persistent. */
    static final StoredState SETTING_ONLY = new StoredState(true, null, null, null, null, new byte[0]);

    private static final int VERSION = 1;
    private static final int WANTED_BY_CALL = 1;

    /** Throws IllegalArgumentException, with the cause, for bytes that are damaged or newer. */
    static StoredState decode(byte[] bytes) {
        DataInputStream input = new DataInputStream(new ByteArrayInputStream(bytes));
        try {
            int version = input.readUnsignedByte();
            if (version != VERSION) {
                throw new IllegalArgumentException("it has version " + version + ", and this release reads " + VERSION);
            }
            return new StoredState(
                    (input.readUnsignedByte() & WANTED_BY_CALL) != 0,
                    readName(input),
                    readName(input),
                    readName(input),
                    readName(input),
                    input.readAllBytes());
        } catch (IOException failure) {
            throw new IllegalArgumentException("it is damaged", failure);
        }
    }

    private static @Nullable String readName(DataInputStream input) throws IOException {
        String name = input.readUTF();
        return name.isEmpty() ? null : name;
    }

    byte[] encode() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream output = new DataOutputStream(bytes)) {
            output.writeByte(VERSION);
            output.writeByte(isWantedByCall ? WANTED_BY_CALL : 0);
            for (String name : new @Nullable String[] {boundController, boundModel, model, modelChooser}) {
                output.writeUTF(Objects.requireNonNullElse(name, ""));
            }
            output.write(engineBytes);
        } catch (IOException nameTooLong) {
            throw new UncheckedIOException(nameTooLong);
        }
        return bytes.toByteArray();
    }
}
