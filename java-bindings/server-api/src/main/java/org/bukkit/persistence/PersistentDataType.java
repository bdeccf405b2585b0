package org.bukkit.persistence;

public interface PersistentDataType<P, C> {
    PersistentDataType<byte[], byte[]> BYTE_ARRAY = () -> byte[].class;

    Class<C> getComplexType();
}
