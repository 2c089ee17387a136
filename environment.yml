# From the checkout: conda env create -f environment.yml && conda run -n spacegames spacegames
name: spacegames
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.13
  - charset-normalizer>=3.4
  - cloudpickle>=3.0
  - defusedxml>=0.7.1
  - fonttools>=4.50
  - ipycanvas>=0.14.1,<0.15
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - loky>=3.4
  - markupsafe>=2.1.2
  - matplotlib-base>=3.8
  - msgspec>=0.21
  - numpy>=1.26
  - openpyxl>=3.1
  - pandas>=2.2
  - pillow>=10
  - platformdirs>=4
  - polib>=1.2
  - psutil>=6.0
  - pyarrow>=15
  - scipy>=1.11
  - segno>=1.6
  - tomli>=2.4.1
  - tqdm>=4.66
  - voila>=0.5.11,<0.6
  - pip>=23.2
  - pip:
      - .
