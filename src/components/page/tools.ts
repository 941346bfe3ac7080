import { create } from 'zustand';

/** The dialogs that can open over any page. */
type Tool = 'dice' | 'shortcuts';

export const useTool = create<Tool | null>(() => null);

export const openTool = (tool: Tool | null): void => useTool.setState(tool, true);
