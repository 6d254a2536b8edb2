import './shared/design/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { parseAddress } from './shared/site/address';
import { App } from './app/App';
import { HOME } from './app/routes';
import { loadEngine } from './state/engine/store';
import { startLanguage } from './app/start-language';
import { isServedFromCache } from './state/offline/store';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no element with the id "root"');

// The page hides its root where it has already said why it cannot run.
if (!root.hidden) {
  // On a first visit the models would share the line with the editor's code. Later they can load beside it.
  const isWriting = (parseAddress(location.hash).screen || HOME) === HOME;
  if (isWriting && isServedFromCache()) loadEngine();
  // Not awaited at the top level: the language's chunk may import this one.
  void startLanguage().then(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
}
