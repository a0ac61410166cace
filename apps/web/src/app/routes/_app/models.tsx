import { createFileRoute } from '@tanstack/react-router';
import { ModelsPage } from '../../../pages/models/models-page.tsx';

export const Route = createFileRoute('/_app/models')({ component: ModelsPage });
