export const OWNERS_MCP_PATH = "/mcp";

export const mcpPath = (username: string) => `${OWNERS_MCP_PATH}/${username}`;

export const llmsPath = (username: string) => `/${username}/llms.txt`;
