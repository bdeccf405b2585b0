package com.ticxo.modelengine.api.utils.data.io;

import java.util.HashMap;

public final class SavedData extends HashMap<String, Object> {
    private static final long serialVersionUID = 1;
}
