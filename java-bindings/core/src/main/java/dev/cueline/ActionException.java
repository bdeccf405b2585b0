package dev.cueline;

/** An action line, or a value filled into one, was refused. */
public final class ActionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Where in the line the problem is. */
    private final int column;
    /** The message without its column. */
    private final String problem;

    ActionException(int column, String problem) {
        super("column " + column + ": " + problem);
        this.column = column;
        this.problem = problem;
    }

    static Reply unlessFailed(byte[] result) {
        Reply reply = new Reply(result);
        if (!reply.flag()) {
            throw new ActionException(reply.integer(), reply.text());
        }
        return reply;
    }

    /** Where the fault begins, in code points, counting from 1. */
    public int column() {
        return column;
    }
    /** The message without the column. */
    public String problem() {
        return problem;
    }
}
