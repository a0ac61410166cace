import { createFileRoute } from '@tanstack/react-router';
import { ToolsPage } from '../../../pages/tools/tools-page.tsx';

export const Route = createFileRoute('/_app/tools')({ component: ToolsPage });
