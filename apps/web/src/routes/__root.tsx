import { createRootRoute } from '@tanstack/react-router';
import { Root } from '../app/root.tsx';

export const Route = createRootRoute({ component: Root });
