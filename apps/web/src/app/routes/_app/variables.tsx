import { createFileRoute } from '@tanstack/react-router';
import { VariablesPage } from '../../../pages/variables/variables-page.tsx';

export const Route = createFileRoute('/_app/variables')({ component: VariablesPage });
