package org.cub3d.tools.x11;

import com.sun.jna.Library;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Asks the X server which process made a window, through its X-Resource extension. MiniLibX's windows do not say so
 * themselves. The request goes through libxcb, because every desktop has that, and not every one has libXRes.
 */
public final class WindowOwners implements AutoCloseable {
    private interface Xcb extends Library {
        Pointer xcb_connect(String displayName, @Nullable Pointer screen);

        int xcb_generate_id(Pointer connection);

        int xcb_send_request(Pointer connection, int flags, Pointer parts, Pointer request);

        @Nullable
        Pointer xcb_wait_for_reply(Pointer connection, int sequence, @Nullable Pointer error);

        void xcb_disconnect(Pointer connection);
    }

    private static final int WORD = Native.POINTER_SIZE;
    private static final String EXTENSION = "X-Resource";
    private static final byte QUERY_CLIENT_IDS = 4;
    private static final int WANT_PROCESS_ID = 2;
    private static final int REQUEST_BYTES = 16;

    // Offsets in the reply.
    private static final int ANSWER_COUNT = 8;
    private static final int FIRST_ANSWER = 44;

    private final Xcb xcb = Native.load("xcb", Xcb.class);
    private final Pointer connection;

    /** An {@code xcb_extension_t}, whose first field points to {@link #extensionName}. */
    private final Memory extension = zeroed(2 * WORD);

    private final Memory extensionName = zeroed(EXTENSION.length() + 1);

    /** Throws if the server cannot tell, as when it is on another machine or outside our container. */
    public WindowOwners(String displayName) throws IOException {
        extensionName.setString(0, EXTENSION);
        extension.setPointer(0, extensionName);
        connection = xcb.xcb_connect(displayName, null);
        if (!processOf(xcb.xcb_generate_id(connection))
                .equals(OptionalLong.of(ProcessHandle.current().pid()))) {
            close();
            throw new IOException(
                    "the display " + displayName
                            + " cannot tell your program's windows from others, so keys could reach the wrong one. Install Xvfb");
        }
    }

    private static Memory zeroed(int bytes) {
        Memory memory = new Memory(bytes);
        memory.clear();
        return memory;
    }

    public OptionalLong processOf(long windowId) {
        try (Memory body = zeroed(REQUEST_BYTES);
                Memory parts = zeroed(3 * 2 * WORD);
                Memory request = zeroed(3 * WORD)) {
            body.write(4, new int[] {1, (int) windowId, WANT_PROCESS_ID}, 0, 3);
            // An array of struct iovec, whose first two items libxcb keeps for itself.
            Pointer firstPart = parts.share(2L * 2 * WORD);
            firstPart.setPointer(0, body);
            firstPart.setNativeLong(WORD, new NativeLong(REQUEST_BYTES));
            // An xcb_protocol_request_t: the number of parts, the extension and the opcode.
            request.setNativeLong(0, new NativeLong(1));
            request.setPointer(WORD, extension);
            request.setByte(2L * WORD, QUERY_CLIENT_IDS);
            Pointer reply =
                    xcb.xcb_wait_for_reply(connection, xcb.xcb_send_request(connection, 0, firstPart, request), null);
            if (reply == null) {
                return OptionalLong.empty();
            }
            OptionalLong process =
                    reply.getInt(ANSWER_COUNT) > 0 ? OptionalLong.of(reply.getInt(FIRST_ANSWER)) : OptionalLong.empty();
            Native.free(Pointer.nativeValue(reply));
            return process;
        }
    }

    @Override
    public void close() {
        xcb.xcb_disconnect(connection);
    }
}
