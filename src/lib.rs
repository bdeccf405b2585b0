//! The animation timing engine for Minecraft servers.
